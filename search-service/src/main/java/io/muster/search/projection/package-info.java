@NullMarked
package io.muster.search.projection;

import org.jspecify.annotations.NullMarked;
