@NullMarked
package io.muster.search.index;

import org.jspecify.annotations.NullMarked;
