/** What to tell a player whose game is in another site's frame, as on itch.io. Undefined anywhere else. */
export function thirdPartyWarning(): string | undefined {
  try {
    // Another origin's address can't be read.
    void window.top?.location.href;
    return undefined;
  } catch {
    return 'This game runs inside another site, so your browser may forget your changes and mods. Keep them as files too.';
  }
}
