/**
 * Returns what tells whether a font has arrived since it was last asked. No event says so for one that is added once
 * it has loaded, as `Assets.load` adds it, and WebKit sends none at all.
 */
export function watchFonts(fonts: FontFaceSet): () => boolean {
  function count(): number {
    // One that is only declared counts too, since drawing with it again is what has it fetched.
    let loaded = fonts.size;
    for (const { status } of fonts) loaded += Number(status === 'loaded');
    return loaded;
  }
  let known = count();
  return () => {
    const before = known;
    known = count();
    return known !== before;
  };
}
