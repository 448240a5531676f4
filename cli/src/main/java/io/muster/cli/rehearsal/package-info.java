@NullMarked
package io.muster.cli.rehearsal;

import org.jspecify.annotations.NullMarked;
