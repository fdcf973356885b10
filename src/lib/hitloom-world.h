/* hitloom-world.h: many sprites, and their contacts from tick to tick.
 * Include hitloom.h, which includes this. */
#ifndef HITLOOM_WORLD_H
#define HITLOOM_WORLD_H

#endif
