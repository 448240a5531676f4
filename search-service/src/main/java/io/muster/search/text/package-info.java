@NullMarked
package io.muster.search.text;

import org.jspecify.annotations.NullMarked;
