/** "84 kB", "1.2 MB". */
export function spellBytes(bytes: number): string {
  return bytes < 999_500 ? `${Math.max(Math.round(bytes / 1000), 1)} kB` : `${Number((bytes / 1e6).toFixed(1))} MB`;
}
