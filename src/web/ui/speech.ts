// Reading aloud, in the device's own voice.

export const canSpeak = "speechSynthesis" in window;

export const isSpeaking = (): boolean => canSpeak && (speechSynthesis.speaking || speechSynthesis.pending);

export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/** Reads some lines, in place of whatever is being read. */
export function speak(lines: readonly string[]): void {
  if (!canSpeak) return;
  hush();
  // A voice on the device works offline, and sends no names away.
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && /^en/.test(lang));
  const voice = voices.find((each) => each.default) ?? voices.find(({ lang }) => lang === navigator.language);
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line);
    Object.assign(utterance, { lang: voice?.lang ?? "en", voice: voice ?? null });
    speechSynthesis.speak(utterance);
  }
}
