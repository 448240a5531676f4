@NullMarked
package io.muster.system.resilience;

import org.jspecify.annotations.NullMarked;
