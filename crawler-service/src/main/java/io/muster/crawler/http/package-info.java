@NullMarked
package io.muster.crawler.http;

import org.jspecify.annotations.NullMarked;
