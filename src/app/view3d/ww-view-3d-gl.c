#include "config.h"

#include "app/view3d/ww-view-3d-gl.h"

#include <epoxy/gl.h>
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "render/scene/ww-heights.h"

#define FIELD_OF_VIEW 30.f /* degrees, across the height */

struct WwView3dGl {
  GLuint program, layout, buffers[2], drape;
  int largest_side;
  gboolean anisotropic;

  /* These are the mesh's, once one has been uploaded. */
  gboolean has_mesh;
  WwColor backdrop, water_side;
  float width, height;
  WwMesh3dPart ground, water;
};

static const struct {
  const char *name;
  int count;
  gsize offset;
} attributes[] = {
  { "position", 3, G_STRUCT_OFFSET (WwMesh3dVertex, x) },
  { "slope", 2, G_STRUCT_OFFSET (WwMesh3dVertex, slope_x) },
  { "cut", 1, G_STRUCT_OFFSET (WwMesh3dVertex, cut) },
};

static void
attach_shader (GLuint program, GLenum kind, const char *path, gboolean es)
{
  g_autoptr (GBytes) source = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *parts[] = { es ? "#version 300 es\n" : "#version 150\n",
                          g_bytes_get_data (source, NULL) };
  GLuint shader = glCreateShader (kind);

  glShaderSource (shader, G_N_ELEMENTS (parts), parts, NULL);
  glCompileShader (shader);
  glAttachShader (program, shader);
  glDeleteShader (shader);
}

static GLuint
link_program (gboolean es, GError **error)
{
  GLuint program = glCreateProgram ();
  GLint linked = GL_FALSE;
  char log[512] = "";

  attach_shader (program, GL_VERTEX_SHADER, APP_PATH "/shaders/terrain.vert", es);
  attach_shader (program, GL_FRAGMENT_SHADER, APP_PATH "/shaders/terrain.frag", es);
  for (GLuint i = 0; i < G_N_ELEMENTS (attributes); i++)
    glBindAttribLocation (program, i, attributes[i].name);
  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &linked);
  if (linked)
    return program;
  glGetProgramInfoLog (program, sizeof log, NULL, log);
  glDeleteProgram (program);
  g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("The graphics driver refused the shaders: %s"),
               log);
  return 0;
}

WwView3dGl *
ww_view_3d_gl_new (GdkGLContext *context, GError **error)
{
  gboolean es = gdk_gl_context_get_use_es (context);

  if (epoxy_gl_version () < (es ? 30 : 32)) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("It needs OpenGL 3.2 or OpenGL ES 3.0"));
    return NULL;
  }

  WwView3dGl gl = { .program = link_program (es, error),
                    .anisotropic = epoxy_has_gl_extension ("GL_EXT_texture_filter_anisotropic") };

  if (gl.program == 0)
    return NULL;
  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &gl.largest_side);
  glGenTextures (1, &gl.drape);
  glGenBuffers (2, gl.buffers);
  glGenVertexArrays (1, &gl.layout);
  glBindVertexArray (gl.layout);
  glBindBuffer (GL_ARRAY_BUFFER, gl.buffers[0]);
  glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, gl.buffers[1]);
  for (GLuint i = 0; i < G_N_ELEMENTS (attributes); i++) {
    glEnableVertexAttribArray (i);
    glVertexAttribPointer (i, attributes[i].count, GL_FLOAT, GL_FALSE, sizeof (WwMesh3dVertex),
                           GSIZE_TO_POINTER (attributes[i].offset));
  }
  return g_memdup2 (&gl, sizeof gl);
}

void
ww_view_3d_gl_free (WwView3dGl *gl)
{
  glDeleteVertexArrays (1, &gl->layout);
  glDeleteBuffers (2, gl->buffers);
  glDeleteTextures (1, &gl->drape);
  glDeleteProgram (gl->program);
  g_free (gl);
}

int
ww_view_3d_gl_get_largest_side (const WwView3dGl *gl)
{
  return gl->largest_side;
}

void
ww_view_3d_gl_upload (WwView3dGl *gl, const WwMesh3d *mesh)
{
  gl->has_mesh = TRUE;
  gl->backdrop = mesh->backdrop;
  gl->water_side = mesh->water_side;
  gl->width = mesh->width;
  gl->height = mesh->height;
  gl->ground = mesh->ground;
  gl->water = mesh->water;

  glBindVertexArray (gl->layout);
  glBindBuffer (GL_ARRAY_BUFFER, gl->buffers[0]);
  glBufferData (GL_ARRAY_BUFFER, (GLsizeiptr) (mesh->vertices->len * sizeof (WwMesh3dVertex)),
                mesh->vertices->data, GL_STATIC_DRAW);
  glBufferData (GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr) (mesh->indices->len * sizeof (guint32)),
                mesh->indices->data, GL_STATIC_DRAW);

  glBindTexture (GL_TEXTURE_2D, gl->drape);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, mesh->drape_width, mesh->drape_height, 0, GL_RGBA,
                GL_UNSIGNED_BYTE, mesh->drape);
  glGenerateMipmap (GL_TEXTURE_2D);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  if (gl->anisotropic)
    glTexParameterf (GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 4);
}

WwPerspective
ww_orbit_get_perspective (const WwOrbit *orbit, float width, float height)
{
  float level = orbit->distance * cosf (orbit->tilt);
  float eye[] = { orbit->target.x + level * sinf (orbit->turn),
                  orbit->target.y + level * cosf (orbit->turn),
                  orbit->distance * sinf (orbit->tilt) };
  WwPerspective perspective = { .eye = { eye[0], eye[1], eye[2] },
                                .exaggeration = orbit->exaggeration,
                                .width = width,
                                .height = height };
  graphene_matrix_t camera, lens;

  /* With y to the south the axes are left-handed, so one is mirrored. */
  graphene_matrix_init_translate (&camera, &GRAPHENE_POINT3D_INIT (-eye[0], -eye[1], -eye[2]));
  graphene_matrix_rotate_z (&camera, orbit->turn * 360 / WW_TAU);
  graphene_matrix_scale (&camera, 1, -1, 1);
  graphene_matrix_rotate_x (&camera, orbit->tilt * 360 / WW_TAU - 90);
  graphene_matrix_init_perspective (&lens, FIELD_OF_VIEW, width / height, orbit->distance / 8,
                                    orbit->distance + 2);
  graphene_matrix_multiply (&camera, &lens, &camera);
  graphene_matrix_to_float (&camera, perspective.camera);
  return perspective;
}

static void
set_camera (const WwView3dGl *gl, const WwOrbit *orbit, float aspect)
{
  WwPerspective perspective = ww_orbit_get_perspective (orbit, aspect, 1);

  glUniformMatrix4fv (glGetUniformLocation (gl->program, "camera"), 1, GL_FALSE,
                      perspective.camera);
  glUniform3fv (glGetUniformLocation (gl->program, "eye"), 1, perspective.eye);
}

static void
draw_part (const WwView3dGl *gl, WwMesh3dPart part, gboolean is_water, WwColor cut)
{
  WwQuad color = ww_quad_from_color (cut) / 255;

  glUniform1i (glGetUniformLocation (gl->program, "is_water"), is_water);
  glUniform3f (glGetUniformLocation (gl->program, "cut_color"), color[0], color[1], color[2]);
  glDrawElements (GL_TRIANGLES, part.count, GL_UNSIGNED_INT,
                  GSIZE_TO_POINTER (part.first * sizeof (guint32)));
}

void
ww_view_3d_gl_hide (WwView3dGl *gl)
{
  g_return_if_fail (gl != NULL);

  gl->has_mesh = FALSE;
}

void
ww_view_3d_gl_draw (const WwView3dGl *gl, const WwOrbit *orbit, float aspect)
{
  WwQuad backdrop = ww_quad_from_color (gl->has_mesh ? gl->backdrop : ww_styles->backdrop) / 255;

  glClearColor (backdrop[0], backdrop[1], backdrop[2], 1);
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  if (!gl->has_mesh)
    return;
  glUseProgram (gl->program);
  glBindVertexArray (gl->layout);
  glBindTexture (GL_TEXTURE_2D, gl->drape);
  set_camera (gl, orbit, aspect);
  glUniform1f (glGetUniformLocation (gl->program, "exaggeration"), orbit->exaggeration);
  glEnable (GL_DEPTH_TEST);
  glEnable (GL_CULL_FACE);
  glFrontFace (GL_CW);

  glUniform2f (glGetUniformLocation (gl->program, "size"), gl->width, gl->height);
  draw_part (gl, gl->ground, FALSE, WW_EARTH);
  /* The sides of the water lie in the same planes as those of the ground, and the ground must cover
   * them. */
  glEnable (GL_POLYGON_OFFSET_FILL);
  glPolygonOffset (1, 4);
  glEnable (GL_BLEND);
  glBlendFuncSeparate (GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  draw_part (gl, gl->water, TRUE, gl->water_side);
  glDisable (GL_BLEND);
  glDisable (GL_POLYGON_OFFSET_FILL);
}

static GdkTexture *
read_pixels (int width, int height)
{
  gsize stride = 4 * (gsize) width;
  guint8 *pixels = g_malloc (stride * height);

  /* OpenGL counts rows from the bottom. */
  for (int y = 0; y < height; y++)
    glReadPixels (0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels + y * stride);

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8A8, bytes, stride);
}

GdkTexture *
ww_view_3d_gl_capture (const WwView3dGl *gl, const WwOrbit *orbit, int width, int height)
{
  static const GLenum formats[] = { GL_RGBA8, GL_DEPTH_COMPONENT24 },
                      roles[] = { GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT };
  GdkTexture *texture = NULL;
  GLuint frame, buffers[2];
  GLint viewport[4];

  glGetIntegerv (GL_VIEWPORT, viewport);
  glGenFramebuffers (1, &frame);
  glGenRenderbuffers (2, buffers);
  glBindFramebuffer (GL_FRAMEBUFFER, frame);
  for (int i = 0; i < 2; i++) {
    glBindRenderbuffer (GL_RENDERBUFFER, buffers[i]);
    glRenderbufferStorage (GL_RENDERBUFFER, formats[i], width, height);
    glFramebufferRenderbuffer (GL_FRAMEBUFFER, roles[i], GL_RENDERBUFFER, buffers[i]);
  }
  if (glCheckFramebufferStatus (GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
    glViewport (0, 0, width, height);
    ww_view_3d_gl_draw (gl, orbit, (float) width / (float) height);
    texture = read_pixels (width, height);
  }
  glDeleteRenderbuffers (2, buffers);
  glDeleteFramebuffers (1, &frame);
  glViewport (viewport[0], viewport[1], viewport[2], viewport[3]);
  return texture;
}
