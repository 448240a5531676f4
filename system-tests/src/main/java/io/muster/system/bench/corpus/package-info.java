@NullMarked
package io.muster.system.bench.corpus;

import org.jspecify.annotations.NullMarked;
