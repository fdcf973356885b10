/* hitloom-motion.h: sweeps, tile maps, moving with a response, and debug drawing.
 * Include hitloom.h, which includes this. */
#ifndef HITLOOM_MOTION_H
#define HITLOOM_MOTION_H

#endif
