// Reading aloud, in the device's own voice.

export const canSpeak = "speechSynthesis" in window;

export const isSpeaking = (): boolean => canSpeak && (speechSynthesis.speaking || speechSynthesis.pending);

export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/** One tap can make several moves, whose lines all belong together. */
const SAME_BREATH_MS = 400;
let began = -Infinity;

/** Reads some lines, in place of whatever was being read. */
export function speak(lines: readonly string[]): void {
  if (!canSpeak) return;
  if (performance.now() - began > SAME_BREATH_MS) hush();
  began = performance.now();
  // A voice on the device works offline, and sends no names away.
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && /^en/.test(lang));
  const voice =
    voices.find((each) => each.default) ??
    voices.find(({ lang }) => lang === navigator.language) ??
    voices.at(0);
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line);
    Object.assign(utterance, { lang: voice?.lang ?? "en", voice: voice ?? null });
    speechSynthesis.speak(utterance);
  }
}
