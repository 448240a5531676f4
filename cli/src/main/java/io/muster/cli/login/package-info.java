@NullMarked
package io.muster.cli.login;

import org.jspecify.annotations.NullMarked;
