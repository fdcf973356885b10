/* version.c: which release a program is running with. */
#include "hitloom.h"

const char *hitloom_version(void) {
  return HITLOOM_VERSION;
}

int32_t hitloom_version_number(void) {
  return HITLOOM_VERSION_NUMBER;
}
