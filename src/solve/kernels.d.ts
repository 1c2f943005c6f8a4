declare module "*.generated.js" {
  const base64: string;
  export default base64;
}
