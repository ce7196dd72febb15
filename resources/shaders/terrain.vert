// Valid as GLSL 1.50 and as GLSL ES 3.00; the program puts the version first.

uniform mat4 camera;
uniform vec2 size;
uniform float exaggeration;

in vec3 position;
in vec2 slope;
in float cut;

out vec3 place;
out vec3 normal;
out vec2 drape_place;
out float depth_of_cut;

void main() {
  place = vec3(position.xy, position.z * exaggeration);
  normal = vec3(-slope * exaggeration, 1.0);
  drape_place = position.xy / size + 0.5;
  depth_of_cut = cut;
  gl_Position = camera * vec4(place, 1.0);
}
