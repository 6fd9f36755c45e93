export { type AssetSource, type AssetType, type Decoded, type Media, mediaLink, useMedia } from './media';
