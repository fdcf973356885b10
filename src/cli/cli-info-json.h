/* cli-info-json.h: a document as `hitloom info --json` describes it. */
#pragma once

#include "cli/cli-json.h"
#include "doc/doc.h"

/* Unlike the file, it spells out every default: each key is always there, if only as null. */
json_t *cli_info_json(const Doc *doc);
