import "./share.css";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { encode } from "uqr";
import { reachOf } from "../../protocol/reach.ts";

/** The code of a longer link would be too fine to scan. */
const LONGEST_SCANNED = 800;

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: "M" }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

const WARNINGS = {
  machine: (
    <>
      <b>This link works only on this computer.</b> For phones on your network, start the server with{" "}
      <code>--host 0.0.0.0</code>.
    </>
  ),
  network: (
    <>
      <b>This link works only on this network,</b> such as the same Wi-Fi. Players far away need a server with
      a public address.
    </>
  ),
  anywhere: undefined,
};

/** A link to scan, copy or send, with a warning if it will not work everywhere. */
export function Share({ link, title }: { link: string; title: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const warning = WARNINGS[reachOf(link)];

  function copy(): void {
    field.current!.select();
    // A page on plain HTTP has only the old way.
    const copying = navigator.clipboard?.writeText(link) ?? Promise.reject(new Error("No clipboard."));
    copying.then(
      () => setCopied(true),
      () => setCopied(document.execCommand("copy")),
    );
  }

  return (
    <div className="share">
      {warning && <p className="reach">{warning}</p>}
      {link.length <= LONGEST_SCANNED && <QrCode text={link} />}
      <div className="seat-row">
        <input
          ref={field}
          readOnly
          aria-label="Link"
          value={link}
          size={1}
          onFocus={({ target }) => target.select()}
        />
        <button aria-live="polite" onClick={copy} onBlur={() => setCopied(false)}>
          {copied ? "Copied" : "Copy"}
        </button>
        {"share" in navigator && (
          <button onClick={() => void navigator.share({ title, url: link }).catch(() => undefined)}>
            Send
          </button>
        )}
      </div>
    </div>
  );
}
