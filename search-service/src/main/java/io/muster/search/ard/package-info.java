@NullMarked
package io.muster.search.ard;

import org.jspecify.annotations.NullMarked;
