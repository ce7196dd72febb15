#include "app/start/ww-start-card.h"

#include "config.h"

#include "app/util/ww-widgets.h"

struct _WwStartCard {
  GtkButton parent_instance;

  GtkPicture *picture;
  GtkImage *icon;
  GtkLabel *title, *subtitle;
};

enum {
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_EMBLEM,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (WwStartCard, ww_start_card, GTK_TYPE_BUTTON)

GtkPicture *
ww_start_card_get_picture (WwStartCard *self)
{
  g_return_val_if_fail (WW_IS_START_CARD (self), NULL);

  return self->picture;
}

static void
ww_start_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  WwStartCard *self = WW_START_CARD (object);

  switch (id) {
  case PROP_TITLE:
    gtk_label_set_text (self->title, g_value_get_string (value));
    ww_widget_set_name (self, g_value_get_string (value));
    break;
  case PROP_SUBTITLE:
    gtk_label_set_text (self->subtitle, g_value_get_string (value));
    break;
  case PROP_EMBLEM:
    gtk_image_set_from_icon_name (self->icon, g_value_get_string (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, property);
  }
}

static void
ww_start_card_class_init (WwStartCardClass *klass)
{
  static const char *const names[N_PROPS] = {
    [PROP_TITLE] = "title", [PROP_SUBTITLE] = "subtitle", [PROP_EMBLEM] = "emblem"
  };

  G_OBJECT_CLASS (klass)->set_property = ww_start_card_set_property;
  for (guint id = PROP_TITLE; id < N_PROPS; id++)
    g_object_class_install_property (
        G_OBJECT_CLASS (klass), id,
        g_param_spec_string (names[id], NULL, NULL, NULL,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  WW_TEMPLATE (klass, "start-card");
  WW_CHILD (klass, WwStartCard, picture);
  WW_CHILD (klass, WwStartCard, icon);
  WW_CHILD (klass, WwStartCard, title);
  WW_CHILD (klass, WwStartCard, subtitle);
}

static void
ww_start_card_init (WwStartCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
