@NullMarked
package io.muster.signatures;

import org.jspecify.annotations.NullMarked;
