@NullMarked
package io.muster.a2a;

import org.jspecify.annotations.NullMarked;
