/* Telling a file's format from its content. */
#ifndef TLIFE_FORMAT_RECOGNISE_H
#define TLIFE_FORMAT_RECOGNISE_H

#include "format/reading.h"

/* Reads as far as the first line that is not a comment, and sets the reading's format. What tlife
 * does not read is refused by name where it has one. */
Status recognise(Reading *reading);

#endif
