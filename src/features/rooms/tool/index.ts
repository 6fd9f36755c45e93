import { defineTool, type Tool } from 'midplay/editor/shell';
import { roomKind } from '../kind';
import { roomsLink } from '../link';
import { remember } from '../remember';
import { addArranging } from './arranging';
import { addGenerating } from './generating';
import { Generating } from './generating/generating';
import { KitGrid } from './grid-panel';
import { Joining } from './joining';
import { addMaking } from './making';
import { addMarkup } from './markup';
import { Marking } from './markup/marking';
import { paintRooms } from './paint';
import { Palette } from './palette';
import { Placing } from './placing';
import { addPlane } from './plane-panel';
import { addRoles } from './roles';
import { addRoomBody } from './room-body';
import { RoomsToolState } from './state';
import { addSurvey, describeRoom } from './survey';
import { Erasing } from './tiles/erasing';
import { Painting } from './tiles/painting';

const icon = 'M8 6V2.5H2v7h6V9M8 4.5h6v9H8V9.5';

/** Snaps room prefabs door to door, paints tiles, marks up kits and generates dungeons. */
export const roomsTool: Tool = /* @__PURE__ */ defineTool({
  name: 'rooms',
  label: 'Rooms',
  icon,
  feature: roomsLink,
  kinds: [roomKind],
  start(tool, runtime) {
    const state = new RoomsToolState(tool, runtime);
    const { viewport } = state;
    const grid = new KitGrid(state);
    const palette = new Palette(state, grid);
    const joining = new Joining(state);
    const markup = addMarkup(state);
    const generating = addGenerating(state);
    const make = addMaking(state);
    const roles = addRoles(state);
    const listArranging = addArranging(state);
    const sections = [addPlane(state), addSurvey(state, roles.start)];
    addRoomBody(state);
    tool.outline(roomKind, { label: 'Rooms', icon, describe: (id) => describeRoom(state, id) });
    tool.inspector(roomKind, (panel) => {
      listArranging(panel);
      panel.actions(roles.pin, roles.start);
      panel.actions(markup.start, make);
    });
    tool.command({
      name: 'rooms.deselectDoor',
      label: 'Deselect door',
      keys: 'Escape',
      when: () => !!state.door && !viewport.mode && !joining.isDragging,
      run: () => Object.assign(state, { door: undefined }),
    });
    tool.onUpdate(() => {
      const { mode, pointer } = viewport;
      if (mode instanceof Placing) state.fit = mode.follow(pointer);
      if (mode instanceof Painting || mode instanceof Erasing) mode.update(pointer);
    });
    viewport.draw((pen) => paintRooms(state, joining, state.space.pen(pen)));
    tool.hint(() =>
      state.selected.length
        ? 'Drag the selection to another door. R turns it, and Ctrl+D picks up a copy.'
        : 'Click a prefab to place it, or a room to select it. Drag from one free door to another to join them.',
    );

    // The generator and the marking of a prefab each take the whole panel. A second start lists it afresh.
    let takeovers = 0;
    const takerKey = remember(
      () => [(viewport.mode instanceof Generating || viewport.mode instanceof Marking) && viewport.mode],
      () => takeovers++,
    );
    tool.panel((panel) =>
      panel.dynamic(takerKey, (inner) => {
        const { mode } = viewport;
        if (mode instanceof Generating) return generating.list(mode, inner);
        if (mode instanceof Marking) return markup.list(mode, inner);
        palette.list(inner, [generating.start, make]);
        grid.list(inner);
        for (const list of sections) list(inner);
      }),
    );
  },
});
