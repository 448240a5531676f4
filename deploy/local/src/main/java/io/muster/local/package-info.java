@NullMarked
package io.muster.local;

import org.jspecify.annotations.NullMarked;
