// A window in the screen's corner from which one file can be dragged, as from a file manager.
#include <gtk/gtk.h>

static void offer(GtkWidget *widget, GdkDragContext *drag, GtkSelectionData *data, guint info, guint time,
                  gpointer uri) {
  char *uris[] = {uri, NULL};
  gtk_selection_data_set_uris(data, uris);
}

int main(int count, char **arguments) {
  gtk_init(&count, &arguments);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  GtkWidget *handle = gtk_button_new();
  gtk_drag_source_set(handle, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(handle);
  g_signal_connect(handle, "drag-data-get", G_CALLBACK(offer), g_filename_to_uri(arguments[1], NULL, NULL));
  gtk_container_add(GTK_CONTAINER(window), handle);
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_window_set_default_size(GTK_WINDOW(window), 100, 100);
  gtk_window_move(GTK_WINDOW(window), 0, 0);
  gtk_widget_show_all(window);
  gtk_main();
}
