@NullMarked
package io.muster.local.processes;

import org.jspecify.annotations.NullMarked;
