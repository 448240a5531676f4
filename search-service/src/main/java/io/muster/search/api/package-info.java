@NullMarked
package io.muster.search.api;

import org.jspecify.annotations.NullMarked;
