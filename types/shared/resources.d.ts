/** An amount of each thing that a level draws from the budget. What is left out is 0, or keeps its default limit. */
interface Amounts {
    /** Props and what rules place, counting each piece of a prefab that was made in the editor: 1,000,000. */
    readonly instances?: number;
    /** Placed prefabs that can't be instanced, such as skinned figures: 4,000. */
    readonly clones?: number;
    /** The PixiJS objects that entities and rows along curves show in a 2D game: 50,000. */
    readonly sprites?: number;
    /** The triangles of what mods place: 100 million. */
    readonly triangles?: number;
    /** The rules that mods add or change: 2,000. */
    readonly rules?: number;
    /** The work of placing rules, where a step is about one point found on a curve: 250 million. */
    readonly placingSteps?: number;
    /** The most of that work that mods' rules may come to: 50 million. */
    readonly modPlacingSteps?: number;
    /** The three.js objects in prefabs that were made in the editor, with those of the prefabs inside each: 100,000. */
    readonly prefabObjects?: number;
    /** Their triangles: 10 million. */
    readonly prefabTriangles?: number;
    /** Those inside placed prefabs too: 20,000. */
    readonly entities?: number;
    /** The records of the entities inside placed prefabs, as JSON, counted for each copy: 5 million. */
    readonly prefabEntityBytes?: number;
    /** One that has been given more than 16 doors or boxes in the editor counts as several: 20,000. */
    readonly rooms?: number;
    /** The objects in copies of the game's own: 20,000. */
    readonly copiedObjects?: number;
    /** 500,000. */
    readonly copiedInstances?: number;
    /** 20 million. */
    readonly copiedTriangles?: number;
    /** Each lengthens every lit shader: 32. */
    readonly copiedLights?: number;
    /** Copied lights that cast shadows, each of which takes a texture unit: 4. */
    readonly copiedShadows?: number;
    /** 2,000. */
    readonly hudElements?: number;
    /** 8. */
    readonly minimaps?: number;
    /** 50 million. */
    readonly textPixels?: number;
    /** How many times over the HUD's elements on show may cover the screen: 32. */
    readonly screenCovers?: number;
    /** Octaves a point, over the noise graphs that the game has bound: 20,000. */
    readonly noiseOctaves?: number;
    /** Octaves times points, over all that is kept sampled: 4 billion. */
    readonly noiseSamples?: number;
    /** 64. */
    readonly planets?: number;
    /** Those of planets: 4 million. */
    readonly vertices?: number;
    /** What is moved in every frame because its planet spins, with the parts of its prefabs: 1,000. */
    readonly riders?: number;
    /** 8. */
    readonly terrains?: number;
    /** Octaves times grid points, up to 1,024² a terrain, where a mod sets the graph or the size: 100 million. */
    readonly terrainOctaves?: number;
    /** The triangles of meshes that are bent along curves, each of which is kept in memory: 4 million. */
    readonly bentTriangles?: number;
    /** The pieces that those come in, each of which is a draw call for each material: 4,000. */
    readonly bentPieces?: number;
    /** The ground that curves level or paint, with their shoulders, in square units: 4 million. */
    readonly levelledArea?: number;
    /** Those that a physics engine holds at once: 1,000,000. */
    readonly colliders?: number;
    /** The most of them that mods may add or change: 50,000. */
    readonly modColliders?: number;
    /** Those of hulls and meshes, counted for each collider: 50 million. */
    readonly colliderTriangles?: number;
    /** The most of them that mods may add or change: 1 million. */
    readonly modColliderTriangles?: number;
    /** For each collider of a mod, the others of mods that are about its size and in about its place: 250,000. */
    readonly colliderOverlaps?: number;
    /** The files of the assets that mods have in use: 250 million. */
    readonly assetBytes?: number;
    /** Their pictures: 250 million. */
    readonly assetPixels?: number;
    /** Their models: 10 million. */
    readonly assetVertices?: number;
    /** The nodes of those, counted for each asset that shares a file: 500,000. */
    readonly assetNodes?: number;
}

export type { Amounts };
