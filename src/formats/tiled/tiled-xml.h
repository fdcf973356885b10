/* tiled-xml.h: Tiled's XML in the form of its JSON, so that one reader serves both. */
#pragma once

#include "formats/import/import.h"

/* Attributes stay strings. The root's name becomes its "type". */
json_t *tiled_from_xml(const xmlNode *root);

/* The same for an element inside, which keeps its own "type". */
json_t *tiled_from_element(const xmlNode *element);
