// Valid as GLSL 1.50 and as GLSL ES 3.00; the program puts the version first.

precision highp float;

uniform sampler2D drape;
uniform vec3 eye;
uniform vec2 size;
uniform vec3 cut_color;
uniform bool is_water;

in vec3 place;
in vec3 normal;
in vec2 drape_place;
in float depth_of_cut;

out vec4 color;

// From the north-west, like the shading that the drape has already.
const vec3 sun = vec3(-0.55, -0.35, 0.758);

void main() {
  // The drape's bytes are in the order blue, green, red.
  vec3 cloth = texture(drape, drape_place).bgr;

  if (depth_of_cut > 0.0) {
    vec2 outwards = abs(place.xy) / size;
    float light = (outwards.x > outwards.y ? 0.7 : 0.92) * (1.0 - 0.3 * depth_of_cut);

    color = vec4(cut_color * light, 1.0);
  } else if (is_water) {
    vec3 halfway = normalize(normalize(eye - place) + sun);

    color = vec4(cloth + 0.1 * pow(max(halfway.z, 0.0), 40.0), 0.9);
  } else {
    color = vec4(cloth * (0.76 + 0.24 * max(dot(normalize(normal), sun), 0.0) / sun.z), 1.0);
  }
}
