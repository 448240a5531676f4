@NullMarked
package io.muster.search;

import org.jspecify.annotations.NullMarked;
