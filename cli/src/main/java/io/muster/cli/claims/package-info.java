@NullMarked
package io.muster.cli.claims;

import org.jspecify.annotations.NullMarked;
