/* hitloom-trace.h: recording a game for the debugger.
 * Include hitloom.h, which includes this. */
#ifndef HITLOOM_TRACE_H
#define HITLOOM_TRACE_H

#endif
