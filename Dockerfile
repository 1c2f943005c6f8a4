FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN node scripts/prepare.js kernels bundle web && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /teetotum
USER node
ENV NODE_ENV=production TEETOTUM_HOME=/teetotum TEETOTUM_HOST=0.0.0.0 TEETOTUM_PORT=4646
VOLUME /teetotum
EXPOSE 4646
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.TEETOTUM_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js"]
CMD ["serve"]
