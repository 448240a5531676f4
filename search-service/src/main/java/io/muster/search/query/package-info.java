@NullMarked
package io.muster.search.query;

import org.jspecify.annotations.NullMarked;
