@NullMarked
package io.muster.system.harness;

import org.jspecify.annotations.NullMarked;
