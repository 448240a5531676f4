@NullMarked
package io.muster.cli.signing;

import org.jspecify.annotations.NullMarked;
