@NullMarked
package io.muster.search.openapi;

import org.jspecify.annotations.NullMarked;
