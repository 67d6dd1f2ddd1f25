import { DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';

/** From the south-west, so that shadows fall away from the camera and faces toward it are lit. */
const TOWARD_SUN = new Vector3(-0.56, 0.72, 0.48).normalize();

/** The sun and the sky's own light. */
export class Sunlight extends Group {
  private readonly sun = new DirectionalLight('#fff1d8', 2.3);

  constructor() {
    super();
    this.sun.shadow.radius = 2.5;
    this.sun.shadow.intensity = 0.85;
    this.add(this.sun, this.sun.target, new HemisphereLight('#dcecff', '#e0cfae', 1.55));
  }

  /** The side of the shadow map in pixels; 0 for no shadows. */
  setShadowSize(pixels: number): void {
    this.sun.castShadow = pixels > 0;
    if (pixels > 0) this.sun.shadow.mapSize.set(pixels, pixels);
    this.sun.shadow.map?.dispose();
    this.sun.shadow.map = null;
  }

  /** Spends the shadow map on what lies within `radius` of `centre`. */
  cover(centre: Vector3, radius: number): void {
    const { sun } = this;
    // In steps, or the shadows' edges would crawl with every small move of the camera.
    const reach = 1.25 ** Math.ceil(Math.log(radius) / Math.log(1.25));
    sun.target.position
      .copy(centre)
      .divideScalar(reach / 8)
      .round()
      .multiplyScalar(reach / 8);
    sun.position.copy(sun.target.position).addScaledVector(TOWARD_SUN, 2 * reach);
    sun.shadow.normalBias = (3 * reach) / sun.shadow.mapSize.x;
    Object.assign(sun.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: 0,
      far: 4 * reach,
    });
    sun.shadow.camera.updateProjectionMatrix();
  }
}
