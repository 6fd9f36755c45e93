export { type Room, type RoomInput, roomKind } from './kind';
export { type Door, findJoins, findOverlaps } from './layout';
export type { RoomPrefab } from './measure';
export { type RoomBox, type Rooms, type RoomsOptions, rooms } from './rooms';
export type { JoinOptions, RoomShape } from './shape';
export { snapRoom } from './snap';
