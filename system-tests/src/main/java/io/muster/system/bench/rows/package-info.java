@NullMarked
package io.muster.system.bench.rows;

import org.jspecify.annotations.NullMarked;
