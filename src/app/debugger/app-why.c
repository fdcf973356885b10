#include "app/engines/app-engines.h"
