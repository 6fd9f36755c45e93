import { newId } from 'midplay';
import { compareNames } from 'midplay/editor/shell';
import { uniqueName } from 'midplay/schema';
import { unpack } from '../graph/expansion';
import { type NoiseNode, type NoiseNodeInput, nodeIn } from '../graph/nodes';
import { noiseKind } from '../kind';
import { maxPorts } from '../limits';
import type { Board } from './board/board';
import { card, faceOf } from './board/faces';
import { frameAround, frameIn, partOfFrame, withContents } from './board/frames';
import { type Box, boundsOf, boxAt, cornerOf, middleOf, overlaps, type Spot, shifted, sizeOf } from './board/geometry';
import { boxesOf, layoutOf } from './board/layout';
import { gap, slideClear } from './board/uncover';
import { copyOfParts } from './clips';
import type { GraphEditor, OpenGraph } from './graph-editor';

/** The one node among some whose value leaves them, and the nodes outside that feed them. Throws if they can't be a graph. */
function borderOf({ graph, layout, titles }: OpenGraph, inside: ReadonlySet<string>) {
  const titleOf = (id: string) => titles.get(id) ?? id;
  const crossing = layout.wires.filter(({ from, to }) => inside.has(from) !== inside.has(to));
  const exits = new Set([graph.output, ...crossing.map(({ from }) => from)].filter((id) => inside.has(id)));
  if (exits.size > 1) {
    const [one, other] = [...exits].map(titleOf).sort(compareNames);
    throw new Error(`A graph gives one value, but both “${one}” and “${other}” are used outside the selection.`);
  }
  const [exit = [...inside].findLast((id) => layout.wires.every(({ from }) => from !== id))] = exits;
  const entering = crossing.filter(({ to }) => inside.has(to)).sort((a, b) => a.start[1] - b.start[1]);
  const sources = [...new Set(entering.map(({ from }) => from))].map((id) => ({ id, title: titleOf(id) }));
  if (exit === undefined) throw new Error('Select the nodes to make a graph of.');
  if (sources.length > maxPorts)
    throw new Error(`${sources.length} nodes feed the selection, and a graph can have ${maxPorts} inputs at most.`);
  return { exit, sources };
}

/** Moves the selected nodes into a new graph, and leaves a node that stands for it. The values stay as they were. */
export function makeGraph(editor: GraphEditor, board: Board): void {
  const { open, tool } = editor;
  if (!open) return;
  const { graph, layout } = open;
  // An input is a port of this graph, so it stays here and feeds the new one.
  const parts = withContents(layout, editor.selected).filter((part) => nodeIn(graph.nodes, part)?.type !== 'input');
  const inside = new Set(parts.filter((part) => layout.nodes.has(part)));
  const { exit, sources } = borderOf(open, inside);
  const bounds = boundsOf(boxesOf(layout).flatMap(([part, box]) => (parts.includes(part) ? box : [])));

  // Each input takes the id of the node that it stands for, so the wires inside stay as they are.
  let floor = bounds.top - card.height - gap[1];
  const inputs = sources.map(({ id, title }, port): [string, NoiseNodeInput] => {
    const top = Math.max(Math.min(layout.nodes.get(id)?.top ?? 0, bounds.bottom + gap[1]), floor);
    floor = top + card.height + gap[1];
    const position: Spot = [bounds.left - card.width - gap[0], top];
    return [id, { type: 'input', name: title, params: { port: port + 1 }, position }];
  });
  const { nodes, frames, settings } = copyOfParts(tool, open, parts);
  const [title = 'Group'] = parts.flatMap((part) => frameIn(graph, part)?.title ?? []);
  const names = new Set(tool.document.ids(noiseKind).map((id) => editor.find(id)?.name));
  const innerId = newId();
  const id = newId();
  const inner = {
    name: uniqueName(title, names),
    output: exit,
    nodes: { ...Object.fromEntries(inputs), ...nodes },
    ...(Object.keys(frames).length > 0 && { frames }),
    ...(Object.keys(settings).length > 0 && { settings }),
  };
  const node: NoiseNode = { type: 'graph', graph: innerId, params: {}, inputs: [] };
  const { size } = faceOf(node, (each) => (each === innerId ? noiseKind.parse(inner) : editor.find(each)));
  const [x, y] = middleOf(bounds);
  const others = [...layout.nodes].flatMap(([other, box]) => (inside.has(other) ? [] : box));
  const place = slideClear(boxAt([x - size[0] / 2, y - size[1] / 2], size), others);

  const isMade = editor.edit('Make graph', (rewiring, tx) => {
    tx.set(noiseKind, innerId, [], inner);
    if (tool.isLevelOnly({ kind: noiseKind, id: open.id })) tx.copyToLevel(noiseKind, innerId);
    rewiring.addFresh(id, node, cornerOf(place));
    for (const [port, source] of sources.entries()) rewiring.connect(source.id, { to: id, port });
    rewiring.redirect(new Map([...inside].map((each) => [each, id])));
    rewiring.drop(parts);
    for (const [key, setting] of Object.entries(settings))
      tx.set(noiseKind, open.id, ['settings', key], { ...setting, node: id, param: key });
  });
  if (!isMade) return;
  editor.select([id]);
  board.reveal(place);
}

/** Puts a copy of a graph's nodes, in a frame, in place of the node that stands for it. That graph stays. */
export function unpackGraph(editor: GraphEditor): void {
  const { open, current } = editor;
  const inner = editor.find(current?.node.graph ?? '');
  if (!open || !current || !inner) return;
  const { nodes, ids, output } = unpack(current.node, inner, newId);
  const innerLayout = layoutOf(inner, editor.find);
  const boxes = new Map(
    [...innerLayout.nodes].flatMap(([id, box]) =>
      nodes.has(ids.get(id) ?? '') ? [[ids.get(id) ?? '', box] as const] : [],
    ),
  );
  const whole = frameAround([...boxes.values(), ...innerLayout.frames.values()]);
  const by = shiftToRoom(open, current.id, whole);
  const frames = [
    { title: open.titles.get(current.id) ?? inner.name, position: cornerOf(whole), size: sizeOf(whole) },
    ...Object.values(inner.frames ?? {}),
  ].map((frame) => ({ ...frame, id: newId() }));

  const isMade = editor.edit('Unpack graph', (rewiring, tx) => {
    for (const [id, node] of nodes)
      rewiring.add(id, { ...node, position: cornerOf(shifted(boxes.get(id) ?? whole, by)) });
    for (const { id, position, ...frame } of frames)
      rewiring.addFrame(id, { ...frame, position: cornerOf(shifted(boxAt(position, frame.size), by)) });
    rewiring.redirect(new Map([[current.id, output]]));
    rewiring.drop([current.id]);
    for (const [key, setting] of Object.entries(open.graph.settings ?? {})) {
      const target = setting.node === current.id ? inner.settings?.[setting.param] : undefined;
      const node = target && ids.get(target.node);
      if (node && nodes.has(node))
        tx.set(noiseKind, open.id, ['settings', key], { ...target, ...setting, node, param: target.param });
    }
  });
  if (isMade) editor.select(frames.slice(0, 1).map(({ id }) => partOfFrame(id)));
}

/** How far to move a box for it to stand where a node does, or else below all else. */
function shiftToRoom({ layout }: OpenGraph, id: string, box: Box): Spot {
  const others = boxesOf(layout).flatMap(([part, other]) => (part === id ? [] : other));
  const [x, y] = middleOf(layout.nodes.get(id) ?? box);
  const by: Spot = [Math.round(x - middleOf(box)[0]), Math.round(y - middleOf(box)[1])];
  const isFree = others.every((other) => !overlaps(other, shifted(box, by)));
  return isFree ? by : [by[0], boundsOf(others).bottom + 40 - box.top];
}
