import { defineTool, type Tool, useArt } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { assetKind, nouns } from '../kind';
import { assetsLink } from '../link';
import { AssetDrawer, firstAdvice } from './drawer';
import { Importing } from './importing';
import { inspectAssets } from './inspector';
import { Looks, typeIcons } from './looks';
import { Progress } from './progress';
import { followReexports } from './reexports';
import { styles } from './styles';

const icon = 'M2 5.5h12v8H2zM3.5 5.5l1.2-3h6.6l1.2 3M6.3 8.5h3.4';

/** Imports models, pictures, fonts and sounds, and holds them in a drawer to drag from. */
export const assetsTool: Tool = /* @__PURE__ */ defineTool({
  name: 'assets',
  label: 'Assets',
  icon,
  feature: assetsLink,
  kinds: [assetKind],
  start(tool, runtime) {
    const disabled = () => tool.cannotAdd(assetKind);
    const actions = [
      { name: 'assets.import', label: 'Import files', icon: icons.add, disabled, run: () => tool.chooseFile() },
      {
        name: 'assets.importFolder',
        label: 'Import a folder',
        icon: icons.folder,
        disabled,
        run: () => tool.chooseFile({ folder: true }),
      },
    ].map(tool.command);
    const looks = new Looks(tool, runtime);
    const progress = new Progress(tool);
    const drawer = new AssetDrawer({ tool, runtime, looks, actions, progress });
    const reveal = (ids?: readonly string[]) => drawer.reveal(ids);
    const importing = new Importing({ tool, runtime, progress, reveal });
    const remember = followReexports(tool, runtime, importing);
    tool.style(styles);
    tool.opens({
      reads: 'assets',
      async take(files) {
        const { taken, left } = await importing.take(files);
        remember(files, taken);
        const artOf = (id: string) => {
          const asset = runtime.catalogue.get(id);
          return asset ? { id, type: asset.type, name: runtime.media.source?.nameOf(id) ?? id } : [];
        };
        useArt(tool).announce(taken.flatMap(({ ids }) => ids).flatMap(artOf));
        return left;
      },
    });
    // Palettes and lists show an asset once it is loaded, which no edit tells them of.
    tool.onDispose(runtime.media.onChange(() => tool.refresh()));

    tool.selectable(assetKind, { noun: 'asset' });
    tool.outline(assetKind, {
      label: 'Assets',
      icon,
      describe(id) {
        const asset = runtime.catalogue.get(id);
        return asset && { icon: typeIcons[asset.type], detail: nouns[asset.type] };
      },
    });
    tool.inspector(assetKind, (panel) => inspectAssets({ tool, runtime, looks, importing, reveal }, panel));
    tool.hint(() =>
      runtime.catalogue.isEmpty
        ? firstAdvice
        : 'Drag a model into the game or onto a curve, and a picture onto a HUD element or an object.',
    );
    tool.panel((panel) => {
      panel.note(
        'Your own art, beside the game’s. It takes .glb, .gltf, PNG, JPEG, WebP, PixiJS atlases, fonts and sounds.',
      );
      if (!runtime.hasSharedFile) {
        panel.note('Each level of this game has its own assets. Copy and paste takes them to another.');
      }
    });
  },
});
