import type { Look } from './lit';

export const ringLook: Look = {
  name: 'rings',
  // Rings are dust, which is as bright from either side and at any angle, so they take their light as the air does.
  declarations: /* glsl */ `
    vec3 shade(IncidentLight light) {
      float behind = min(dot(offset, light.direction), 0.);
      airLight += light.color * smoothstep(.97, 1.03, length(offset - light.direction * behind)) * RECIPROCAL_PI * .8;
      return vec3(0.);
    }`,
  paint: /* glsl */ `
    float radius = length(vLocal);
    diffuseColor = ringAt(radius);
    float ripple = (radius - ringSpan.x) / ringSpan.y * 90.;
    float grooves = sin(ripple) * sin(ripple * .37 + 1.) + sin(ripple * 2.3) * .5;
    diffuseColor.rgb *= 1. + grooves * .11 * saturate(1.5 - fwidth(ripple));`,
  finish: 'outgoingLight = diffuseColor.rgb * airLight;',
};

/** The glow beyond the planet's edge, drawn on the inside of a shell. */
export const haloLook: Look = {
  name: 'atmosphere',
  declarations: /* glsl */ `
    uniform float airHeight;
    vec3 nearest;
    vec3 shade(IncidentLight light) {
      lightAir(light, normalize(nearest));
      return vec3(0.);
    }`,
  paint: /* glsl */ `
    vec3 eye = -vCentre / vRadius;
    nearest = isOrthographic || dot(eye, toEye) > 0. ? offset - toEye * dot(offset, toEye) : eye;`,
  finish: /* glsl */ `
    outgoingLight = air * airLight * 1.25;
    float glow = max(max(outgoingLight.r, outgoingLight.g), max(outgoingLight.b, 1e-4));
    diffuseColor.a = saturate(pow(saturate(1. - (length(nearest) - 1.) / airHeight), 3.5) * sqrt(glow));
    outgoingLight /= glow;`,
};
