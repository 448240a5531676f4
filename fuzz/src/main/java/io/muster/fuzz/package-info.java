@NullMarked
package io.muster.fuzz;

import org.jspecify.annotations.NullMarked;
