/*
 * An index for the values in a window's frame, which is asked for a result after every few rows.
 *
 * Making a view of a multiset takes a pass over all its values, which is too slow to do on every
 * row. So when a state is viewed again after a few changes, its values move into a count tree. New
 * rows and removals still go to the multiset, which now holds only the changes since the last view,
 * and the next view applies them to the tree.
 *
 * For the AUC there are two multisets, the negatives' scores and the positives'. The index then
 * also keeps the number of pairs in which the positive scores higher. When a score enters or leaves
 * one tree, that number changes by the weight below it, or above it, in the other tree.
 *
 * Only whole weights are indexed, because their sums are exact in any order, and so a result is the
 * same with the index and without. When another weight arrives, or the total grows too large to be
 * exact, the values move back.
 */
#ifndef SQLMETRICS_FRAME_INDEX_H
#define SQLMETRICS_FRAME_INDEX_H

#include "containers/multiset.h"

/* A state holds a pointer to one, which starts as NULL, beside its one or two multisets. */
typedef struct FrameIndex FrameIndex;

/* As multiset_view for each of `sets`, which have been viewed before. */
bool view_frame(FrameIndex **index, Multiset *sets, int count, Host *host, SortedValues *values);

/* Moves the values back, if there is an index. Call it before encoding or merging the multisets. */
bool dissolve_index(FrameIndex **index, Multiset *sets, Host *host);

/* The part for a state's pointer to its index. It frees the index, and encodes nothing. */
extern const PartType frame_index_part;

#endif
