@NullMarked
package io.muster.cli.entries;

import org.jspecify.annotations.NullMarked;
