/* format-image-folder.h: following the folders that a document's images were opened from. */
#pragma once

#include "formats/sync/formats-sync.h"

/* Their absolute paths, each once, without subfolders. */
GStrv format_image_folders(const Doc *doc);

/* As formats_sync(), which it calls. An image that was added to those folders also becomes a frame
 * of its animation, and the frames of one that was removed become unmatched. */
Doc *format_image_folder_sync(const Doc *doc, FormatsSyncReport *report, GError **error);
