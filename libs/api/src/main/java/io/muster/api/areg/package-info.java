@NullMarked
package io.muster.api.areg;

import org.jspecify.annotations.NullMarked;
